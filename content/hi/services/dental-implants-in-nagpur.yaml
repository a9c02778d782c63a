# Machine-made Hindi. Have it read before you list hi under "languages" in the English clinic.yaml.

name: डेंटल इम्प्लांट
summary: गिरे हुए दाँत की जगह, जबड़े में छोटे स्क्रू पर लगा फ़िक्स दाँत।

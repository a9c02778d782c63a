# Machine-made Marathi. Have it read before you list mr under "languages" in the English clinic.yaml.

name: डेंटल इम्प्लांट
summary: पडलेल्या दाताच्या जागी, जबड्यातल्या छोट्या स्क्रूवर बसवलेला फिक्स दात.

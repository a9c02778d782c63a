# Machine-made Hindi. Have it read before you list hi under "languages" in the English clinic.yaml.

name: कैप और ब्रिज
summary: कमज़ोर दाँत पर कैप, या खाली जगह में आपके नाप के फ़िक्स दाँत।

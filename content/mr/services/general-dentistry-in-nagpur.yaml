# Machine-made Marathi. Have it read before you list mr under "languages" in the English clinic.yaml.

name: तपासणी आणि फिलिंग
summary: घरातल्या सगळ्यांसाठी तपासणी, फिलिंग आणि नेहमीचे उपचार.

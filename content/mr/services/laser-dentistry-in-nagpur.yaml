# Machine-made Marathi. Have it read before you list mr under "languages" in the English clinic.yaml.

name: लेझर उपचार
summary: हिरड्यांच्या छोट्या उपचारांसाठी प्रकाशाचा बारीक किरण. फायदा असेल तिथेच वापरतो.

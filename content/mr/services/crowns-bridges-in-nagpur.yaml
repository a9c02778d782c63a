# Machine-made Marathi. Have it read before you list mr under "languages" in the English clinic.yaml.

name: कॅप आणि ब्रिज
summary: कमजोर दातावर कॅप, किंवा रिकाम्या जागी तुमच्या मापाचे फिक्स दात.

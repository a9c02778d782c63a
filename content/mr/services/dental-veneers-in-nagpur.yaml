# Machine-made Marathi. Have it read before you list mr under "languages" in the English clinic.yaml.

name: व्हिनियर
summary: पुढच्या दातांचा रंग आणि आकार बदलणारे पोर्सिलेनचे किंवा रेझिनचे पातळ कवच.

# Machine-made Marathi. Have it read before you list mr under "languages" in the English clinic.yaml.

name: जबडा दुखणे (TMJ/TMD)
summary: दुखणाऱ्या, वाजणाऱ्या किंवा आखडलेल्या जबड्यासाठी साधे, सौम्य उपचार.

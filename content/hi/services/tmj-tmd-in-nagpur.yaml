# Machine-made Hindi. Have it read before you list hi under "languages" in the English clinic.yaml.

name: जबड़े का दर्द (TMJ/TMD)
summary: दुखते, आवाज़ करते या अकड़े हुए जबड़े के लिए आसान, हल्का इलाज।

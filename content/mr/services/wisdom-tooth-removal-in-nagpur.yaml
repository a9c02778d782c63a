# Machine-made Marathi. Have it read before you list mr under "languages" in the English clinic.yaml.

name: अक्कलदाढ काढणे
summary: दुखणाऱ्या किंवा अडकलेल्या अक्कलदाढेवर उपचार. गरज असेल तरच ती काढतो.

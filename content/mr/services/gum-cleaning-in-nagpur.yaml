# Machine-made Marathi. Have it read before you list mr under "languages" in the English clinic.yaml.

name: हिरड्यांची सफाई
summary: रक्त येणाऱ्या, सुजलेल्या किंवा मागे सरकलेल्या हिरड्यांची आतपर्यंत सफाई.

# Machine-made Hindi. Have it read before you list hi under "languages" in the English clinic.yaml.

name: दाँतों की सफ़ाई
summary: ब्रश से न निकलने वाला जमा मैल और दाग हटाने के लिए स्केलिंग और पॉलिश।

# Machine-made Hindi. Have it read before you list hi under "languages" in the English clinic.yaml.

name: विनियर
summary: आगे के दाँतों का रंग और आकार बदलने वाली पोर्सिलेन या रेज़िन की पतली परत।

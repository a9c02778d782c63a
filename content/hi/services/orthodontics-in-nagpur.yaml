# Machine-made Hindi. Have it read before you list hi under "languages" in the English clinic.yaml.

name: ब्रेसेस (दाँतों में तार)
summary: टेढ़े-मेढ़े या आगे निकले दाँतों को लाइन में लाने वाले ब्रेसेस, बड़े बच्चों और बड़ों के लिए।

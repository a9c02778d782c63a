# Machine-made Hindi. Have it read before you list hi under "languages" in the English clinic.yaml.

name: पूरे मुँह के इम्प्लांट
summary: एक या दोनों जबड़ों में, कुछ इम्प्लांट पर टिकी दाँतों की पूरी लाइन।

# Machine-made Hindi. Have it read before you list hi under "languages" in the English clinic.yaml.

name: Invisalign अलाइनर
summary: दाँतों को धीरे-धीरे सीधा करने वाली पारदर्शी ट्रे, जो खाते समय निकाल सकते हैं।

# Machine-made Hindi. Have it read before you list hi under "languages" in the English clinic.yaml.

name: बच्चों के दाँतों का इलाज
summary: पहले दाँत से ही छोटी, दोस्ताना मुलाकातें। मम्मी या पापा साथ रहते हैं।

# Machine-made Hindi. Have it read before you list hi under "languages" in the English clinic.yaml.

name: एक दिन में रूट कैनाल
summary: दाँत इसके लिए ठीक हो, तो एक ही सिटिंग में रूट कैनाल साफ़ करके भरना।

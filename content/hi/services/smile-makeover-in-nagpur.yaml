# Machine-made Hindi. Have it read before you list hi under "languages" in the English clinic.yaml.

name: स्माइल मेकओवर
summary: दाँतों के रंग, आकार और जमावट के लिए एक प्लान, एक-एक कदम करके।

# Machine-made Marathi. Have it read before you list mr under "languages" in the English clinic.yaml.

name: स्माइल मेकओव्हर
summary: दातांचा रंग, आकार आणि ठेवण यांसाठी एकच प्लॅन, टप्प्याटप्प्याने.

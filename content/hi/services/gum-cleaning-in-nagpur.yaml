# Machine-made Hindi. Have it read before you list hi under "languages" in the English clinic.yaml.

name: मसूड़ों की सफ़ाई
summary: मसूड़ों से खून आए, वे सूजें या पीछे हटें, तो अंदर तक गहरी सफ़ाई।

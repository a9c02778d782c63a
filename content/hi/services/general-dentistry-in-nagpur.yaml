# Machine-made Hindi. Have it read before you list hi under "languages" in the English clinic.yaml.

name: जाँच और फ़िलिंग
summary: घर में सबके लिए जाँच, फ़िलिंग और आम इलाज।

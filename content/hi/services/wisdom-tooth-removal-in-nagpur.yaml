# Machine-made Hindi. Have it read before you list hi under "languages" in the English clinic.yaml.

name: अक्ल दाढ़ निकालना
summary: दुखती या फँसी हुई अक्ल दाढ़ का इलाज। ज़रूरत हो तभी उसे निकालते हैं।

# Machine-made Hindi. Have it read before you list hi under "languages" in the English clinic.yaml.

name: दाँत सफ़ेद करना
summary: क्लिनिक में या घर पर ट्रे से, अपने असली दाँतों को कुछ शेड उजला करना।

# Machine-made Marathi. Have it read before you list mr under "languages" in the English clinic.yaml.

name: दातांची सफाई
summary: ब्रशने न निघणारे कीट आणि डाग काढण्यासाठी स्केलिंग आणि पॉलिश.

# Machine-made Marathi. Have it read before you list mr under "languages" in the English clinic.yaml.

name: एका दिवसात रूट कॅनल
summary: दात त्यासाठी योग्य असेल, तर एकाच बैठकीत रूट कॅनल साफ करून भरणे.

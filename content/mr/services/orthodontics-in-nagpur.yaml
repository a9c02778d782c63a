# Machine-made Marathi. Have it read before you list mr under "languages" in the English clinic.yaml.

name: ब्रेसेस (दातांना तार)
summary: वेडेवाकडे किंवा पुढे आलेले दात ओळीत आणणारे ब्रेसेस, मोठ्या मुलांसाठी आणि मोठ्यांसाठी.

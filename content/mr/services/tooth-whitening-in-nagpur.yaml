# Machine-made Marathi. Have it read before you list mr under "languages" in the English clinic.yaml.

name: दात पांढरे करणे
summary: दवाखान्यात किंवा घरी ट्रे वापरून, स्वतःचे दात काही छटांनी उजळ करणे.

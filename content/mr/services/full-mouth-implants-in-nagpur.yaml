# Machine-made Marathi. Have it read before you list mr under "languages" in the English clinic.yaml.

name: सर्व दातांसाठी इम्प्लांट
summary: एका किंवा दोन्ही जबड्यांत, काही इम्प्लांटवर घट्ट बसणारी दातांची पूर्ण ओळ.

# Machine-made Marathi. Have it read before you list mr under "languages" in the English clinic.yaml.

name: कॉस्मेटिक उपचार
summary: कमीत कमी ड्रिलिंग करून टवका दुरुस्त करणे, छोटी फट भरणे किंवा कड सारखी करणे.

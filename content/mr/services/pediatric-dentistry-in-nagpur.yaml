# Machine-made Marathi. Have it read before you list mr under "languages" in the English clinic.yaml.

name: मुलांच्या दातांचे उपचार
summary: पहिल्या दातापासून छोट्या, खेळीमेळीच्या भेटी. आई किंवा बाबा सोबतच असतात.

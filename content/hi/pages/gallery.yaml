# Machine-made Hindi. Have it read before you list hi under "languages" in the English clinic.yaml.

title: गैलरी
description: आने से पहले {clinic.name} देखें, वेटिंग रूम से डेंटिस्ट की कुर्सी तक।

heading: क्लिनिक अंदर से देखें
intro: कोई भी फ़ोटो बड़ा देखने के लिए उसे चुनें।

invitation:
  heading: अपना अनुभव यहाँ दिखाना चाहेंगे?
  text: अपनी मुलाकात के बारे में कुछ शब्द या कोई फ़ोटो भेजें। आपकी लिखित इजाज़त के बिना हम कुछ नहीं दिखाते, और आपके कहने पर उसे हटा देते हैं।

closing:
  heading: अब खुद आकर देखिए।
  text: अपॉइंटमेंट माँगें। हम 24 घंटे में संपर्क करेंगे।

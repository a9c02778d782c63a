# Machine-made Hindi. Have it read before you list hi under "languages" in the English clinic.yaml.

title: ब्रांच
description: "{clinic.city} में {clinic.name} का पता, समय और रास्ता: {clinic.branches}।"

heading: हमारे क्लिनिक
intro: "{clinic.branches} का पता, समय और रास्ता।"

hours:
  heading: दिन भर का समय
  text: ऐसा समय चाहिए जो यहाँ नहीं है? हमें फ़ोन करके पूछें।

bring:
  heading: साथ क्या लाएँ
  pictureAlt: घंटी और संतरों के कटोरे वाली हरी रिसेप्शन टेबल का चित्र
  points:
    - title: आपकी दवाइयाँ
      text: दवाइयों की लिस्ट या उनके पत्तों का फ़ोटो। कोई एलर्जी हो तो वह भी बताएँ।
    - title: पुराने एक्स-रे
      text: हाल के एक्स-रे और रिपोर्ट हों, तो शायद नया न कराना पड़े।
    - title: मुँह में लगाने की चीज़ें
      text: आपकी बत्तीसी, रिटेनर या नाइट गार्ड। टूटा हो तब भी लाएँ।
    - title: माता-पिता या गार्जियन
      text: 18 साल से छोटे मरीज़ के साथ कोई बड़ा होना चाहिए, जो इलाज की इजाज़त दे सके।

closing:
  heading: अपॉइंटमेंट चाहिए?
  text: ब्रांच चुनें या यह हम पर छोड़ दें। हम 24 घंटे में आपका समय पक्का करेंगे।

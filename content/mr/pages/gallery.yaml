# Machine-made Marathi. Have it read before you list mr under "languages" in the English clinic.yaml.

title: गॅलरी
description: येण्याआधी {clinic.name} पाहा, वेटिंग रूमपासून डेंटिस्टच्या खुर्चीपर्यंत.

heading: दवाखाना आतून पाहा
intro: कोणताही फोटो मोठा पाहण्यासाठी तो निवडा.

invitation:
  heading: तुमचा अनुभव इथे दाखवायला आवडेल?
  text: तुमच्या भेटीबद्दल चार शब्द किंवा एखादा फोटो पाठवा. तुमच्या लेखी परवानगीशिवाय आम्ही काहीही दाखवत नाही, आणि तुम्ही सांगितले तर ते काढून टाकतो.

closing:
  heading: आता स्वतः येऊन पाहा.
  text: अपॉइंटमेंट मागा. आम्ही 24 तासांत संपर्क करू.

# Machine-made Hindi. Have it read before you list hi under "languages" in the English clinic.yaml.

name: कॉस्मेटिक इलाज
summary: कम से कम ड्रिलिंग में टूटा कोना बनाना, छोटा गैप भरना या किनारा बराबर करना।

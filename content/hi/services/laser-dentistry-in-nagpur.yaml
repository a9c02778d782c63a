# Machine-made Hindi. Have it read before you list hi under "languages" in the English clinic.yaml.

name: लेज़र से इलाज
summary: मसूड़ों के छोटे इलाज के लिए रोशनी की बारीक किरण। जहाँ फ़ायदा हो, वहीं इस्तेमाल करते हैं।

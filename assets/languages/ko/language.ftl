# As the language calls itself.
language-name = 한국어
# The top-level domain of its country, which says what encoding to expect of an old text file.
language-domain = kr

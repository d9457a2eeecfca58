root: true
extends: eslint:recommended
env:
  browser: true
  es2017: true

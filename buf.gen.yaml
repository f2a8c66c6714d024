version: v2
clean: true
plugins:
  - local: protoc-gen-ts_proto
    out: src/generated
    strategy: all
    opt:
      - esModuleInterop=true
      - importSuffix=.js
      - forceLong=number
      - outputServices=generic-definitions
      - outputJsonMethods=false
      - outputPartialMethods=false
      - oneof=unions-value
      - enumsAsLiterals=true
      - stringEnums=true
      - unrecognizedEnum=false
      - useExactTypes=false
      - exportCommonSymbols=false
      - annotateFilesWithVersion=false

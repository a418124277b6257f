crossreview:
  image: node:20
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  variables:
    GIT_DEPTH: 0 # --changed and version claims need history
    GIT_SUBMODULE_STRATEGY: normal
    CROSSREVIEW_CACHE_DIR: $CI_PROJECT_DIR/.cache/crossreview
  cache:
    key: crossreview
    paths: [.cache/crossreview]
    when: always # a FAIL is soon followed by another run
  script:
    - npm ci
    - npx crossreview check --changed "$CI_MERGE_REQUEST_DIFF_BASE_SHA" --format junit=crossreview.xml --format html=crossreview.html
  artifacts:
    when: always
    paths: [crossreview.html]
    reports:
      junit: crossreview.xml

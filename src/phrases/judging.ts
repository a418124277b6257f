/** Words with which a statement says that there is nothing else, which one new caller or member can make false. */
export const CLAIMS_ABSENCE =
  /\b(?:only|never|nothing|nowhere|none|neither|no|sole(?:ly)?|unused|lacks?|not (?:yet |ever )?(?:called|used|read|referenced|implemented|supported|exist))\b|只|仅|唯一|从不|从未|永不|绝不|没有|无人|未被|未使用|不存在|不支持/i;

/** Words that make a statement one about a comment, so that the comment can decide it. */
export const ABOUT_COMMENT = /\b(?:comments?|docstrings?|jsdoc|todo|fixme)\b|注释|文档字符串/i;

/** Words that make a statement one about the source's own docs. */
export const ABOUT_DOCS =
  /\b(?:readme|changelog|release notes|documentation|licen[cs]e)\b|(?:官方|说明|项目)文档|更新日志|许可证/i;

// An ESLint rule: nothing that reads like a sentence or a label for people stands outside the catalogue.
// The plugins for this flag either every string or only a template's text, and most of ours are neither.
import type { Rule } from 'eslint'
import type { AST } from 'vue-eslint-parser'

type Node = Rule.Node | AST.Node

/** Stands for a template string's expression. */
const hole = '\uE000'

/** The same in every language: products, and what programs read. */
const names =
  /\b(Strikeout|(Super Big |Big )?Boggle|Foggle|Tesseract|Electron|Nunito|Patrick Hand|Exif|Adobe|Bearer|Authorization|Origin|Host|(Content|Cache|Retry|If|Sec|Last)-[\w-]+)\b/g
/** As `KeyboardEvent.key` spells them. Others, such as Delete and Home, are labels too. */
const keyName = /^(Enter|Escape|Tab|Backspace|Shift|Control|Ctrl|Alt|Meta|Space|Arrow)$/
const sql =
  /\b(SELECT|INSERT|UPDATE|DELETE FROM|CREATE|ALTER|DROP|PRAGMA|WHERE|JOIN|VACUUM|ORDER BY|GROUP BY|NOT NULL|IS NULL|AND|OR|IN|AS)\b|^[\w.]+(, [\w.]+){3}/
/** Lengths, colours, selectors, media queries and headers' values. */
const css = new RegExp(
  `[\\d${hole}](px|r?em|deg|fr)\\b|\\b[a-z-]+\\([\\d${hole}-]|^\\(.*: .*\\)$|\\[[a-z-]+[\\]=]|\\w[=;] ?charset|max-age=|filename\\*?=`,
)

const word = "\\p{L}[\\p{Ll}’']+"
const prose = [
  new RegExp(`(^|[\\s(“"])(${word}|[aAI])[,.:;?!]? [“"(]?(${word}|\\d)`, 'u'),
  new RegExp(`[${hole}\\d][,.:;)”]? \\(?${word}|(^|\\s)${word}[,.:;]? [“"(]?${hole}`, 'u'),
  /^[\s&(]*\p{Lu}\p{Ll}+[\s.…?!:)]*$/u,
  // A piece that is glued to others.
  /^[,.]? \p{Ll}{2,} ?$|^\p{Ll}{2,}[ …?!]$/u,
]

function readsAsProse(text: string): boolean {
  if (keyName.test(text) || sql.test(text) || css.test(text)) return false
  return prose.some((pattern) => pattern.test(text.replace(names, '_')))
}

const hasWord = (text: string): boolean => /\p{L}{2}/u.test(text.replace(names, ''))

/** Calls whose text is for programmers or for programs. */
const technicalCall =
  /^(console\.\w+|(Type|Range|Syntax)?Error|DOMException|RegExp|String\.raw|Symbol|matchMedia|join)$|\.(prepare|exec|pragma|querySelector(All)?|closest|matches|appendSwitch|includes|startsWith|endsWith)(<.*>)?$/
/** Attributes in which even one small word is shown or spoken. */
const spoken = /^(aria-(label|description|valuetext|roledescription)|title|placeholder|alt|label)$/
const technicalAttribute =
  /^(class|style|d|points|transform|viewbox|rel|accept|keys?|press|aria-(keyshortcuts|\w+by))$|-class$/i

function attributeName({ key }: AST.VAttribute | AST.VDirective): string {
  if (key.type === 'VIdentifier') return key.name
  return key.argument?.type === 'VIdentifier' ? key.argument.name : ''
}

const isUntranslated = (node: Node | null | undefined): boolean =>
  node?.type === 'VElement' &&
  (node.startTag.attributes.some(
    (one) => !one.directive && one.key.name === 'translate' && one.value?.value === 'no',
  ) ||
    isUntranslated(node.parent))

export const noSentences: Rule.RuleModule = {
  meta: {
    type: 'problem',
    messages: { sentence: '“{{text}}” reads like words for people. They belong in src/shared/messages.' },
  },
  create(context) {
    const { sourceCode } = context
    const source = (node: unknown): string => sourceCode.getText(node as Rule.Node)
    const report = (node: Node, text: string): void =>
      context.report({
        loc: node.loc!,
        messageId: 'sentence',
        data: { text: text.replaceAll(hole, '…').replace(/\s+/g, ' ').trim().slice(0, 60) },
      })

    function isTechnical(node: Node): boolean {
      const parent = node.parent as Node | null | undefined
      if (!parent || /^(Import|ExportAll)|^TSLiteralType/.test(parent.type)) return Boolean(parent)
      switch (parent.type) {
        case 'VAttribute':
          return technicalAttribute.test(attributeName(parent))
        case 'Property':
          if (parent.key === node || /^(class|font|keys?|sameSite)$/.test(source(parent.key))) return true
          break
        case 'BinaryExpression':
          // What is compared is not shown. If it is a label, it is found where it is made.
          if (parent.operator !== '+') return true
          break
        case 'TaggedTemplateExpression':
          return technicalCall.test(source(parent.tag))
        case 'CallExpression':
        case 'NewExpression':
          if (technicalCall.test(source(parent.callee))) return true
          break
        case 'MemberExpression':
          // A list of data, written as one string.
          if (parent.object === node && source(parent.property) === 'split') return true
          break
        case 'BlockStatement':
          return false
      }
      return isTechnical(parent)
    }

    /** Whether a template shows the value as it is, perhaps as one of two. */
    function isShown(node: Node): boolean {
      const parent = node.parent as Node
      if (parent.type === 'LogicalExpression') return isShown(parent)
      if (parent.type === 'ConditionalExpression') return parent.test !== node && isShown(parent)
      if (parent.type !== 'VExpressionContainer') return false
      return parent.parent.type === 'VAttribute'
        ? spoken.test(attributeName(parent.parent))
        : parent.parent.type === 'VElement'
    }

    function check(node: Node, text: string): void {
      if ((isShown(node) ? hasWord(text) : readsAsProse(text)) && !isTechnical(node)) report(node, text)
    }

    const inScript: Rule.RuleListener = {
      Literal: (node) => void (typeof node.value === 'string' && check(node, node.value)),
      TemplateLiteral: (node) => check(node, node.quasis.map(({ value }) => value.cooked).join(hole)),
    }
    const inTemplate = {
      ...inScript,
      VText(node: AST.VText) {
        if (hasWord(node.value) && !isUntranslated(node.parent)) report(node, node.value)
      },
      VLiteral(node: AST.VLiteral) {
        const isForPeople = spoken.test(attributeName(node.parent)) ? hasWord : readsAsProse
        if (isForPeople(node.value) && !isTechnical(node)) report(node, node.value)
      },
    }
    return sourceCode.parserServices.defineTemplateBodyVisitor?.(inTemplate, inScript) ?? inScript
  },
}

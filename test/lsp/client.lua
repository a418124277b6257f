-- Opens a chapter with Neovim's own language client. A test's script follows, and what it gives to `say` is printed.
local published, messages, said = {}, {}, {}
local client = vim.lsp.start_client({
  cmd = vim.json.decode(vim.env.SERVER),
  root_dir = vim.fn.getcwd(),
  flags = { debounce_text_changes = 0 },
  handlers = {
    ['window/showMessage'] = function(_, params) table.insert(messages, params.message) end,
    ['textDocument/publishDiagnostics'] = function(error, params, ...)
      table.insert(published, vim.deepcopy(params))
      vim.lsp.diagnostic.on_publish_diagnostics(error, params, ...)
    end,
  },
})

local function say(value) table.insert(said, value or vim.NIL) end
local function wait(condition) assert(vim.wait(120000, condition, 10), 'waited in vain') end
local function lines() return vim.api.nvim_buf_get_lines(0, 0, -1, true) end

-- Does something, and waits until the server has published that many diagnostics for the present text.
local function after(action, count)
  local before = #published
  action()
  wait(function()
    local last = published[#published]
    return #published > before and last.version == vim.lsp.util.buf_versions[vim.fn.bufnr()] and #last.diagnostics == count
  end)
  return published[#published].diagnostics
end

local function open(path, count)
  return after(function() vim.cmd('edit ' .. path) vim.lsp.buf_attach_client(0, client) end, count)
end

local function type_lines(texts, count)
  return after(function() vim.api.nvim_buf_set_lines(0, 0, -1, true, texts) end, count)
end

-- Asks with the cursor on some words of the buffer.
local function ask(method, words)
  vim.fn.cursor(1, 1)
  assert(vim.fn.search('\\V' .. words, 'c') > 0, words)
  local params = vim.lsp.util.make_position_params(0, 'utf-16')
  params.range = { start = params.position, ['end'] = params.position }
  params.context = method == 'codeAction' and { diagnostics = {} } or nil
  local answer = vim.lsp.buf_request_sync(0, 'textDocument/' .. method, params, 120000)[client]
  assert(not answer.error, vim.inspect(answer.error))
  return answer.result
end

local function apply(action, count)
  return after(function() vim.lsp.util.apply_workspace_edit(action.edit, 'utf-16') end, count)
end

-- The words that the editor underlines.
local function underlined()
  return vim.tbl_map(function(each) return lines()[each.lnum + 1]:sub(each.col + 1, each.end_col) end, vim.diagnostic.get(0))
end

local ok, failure = pcall(function() --[[SCRIPT]] end)
io.stdout:write(vim.json.encode({ said = said, failure = not ok and failure or nil }))
vim.cmd('qall!')

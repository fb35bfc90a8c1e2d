-- Drives `raytoy lsp` with Neovim's own client, and prints one line for each answer.
-- The manual's setup has run before this, and fs.glsl is open.
local function say(...) io.stdout:write(table.concat({ ... }, " "), "\n") end
local function await(condition) assert(vim.wait(60000, condition, 10), "no answer came") end

local function ask(method, line, column, more)
  vim.api.nvim_win_set_cursor(0, { line, column })
  local parameters = vim.tbl_extend("force", vim.lsp.util.make_position_params(), more or {})
  local _, response = next(vim.lsp.buf_request_sync(0, "textDocument/" .. method, parameters, 60000))
  return response.result
end

local function run()
  await(function() return #vim.diagnostic.get(0) > 0 end)
  local fault = vim.diagnostic.get(0)[1]
  say("diagnostic", fault.lnum, fault.col, fault.end_col, fault.message:match("did you mean.*"))

  local item = ask("completion", fault.lnum + 1, fault.end_col - 1).items[1]
  say("completion", item.label)
  vim.api.nvim_buf_set_text(0, fault.lnum, fault.col, fault.lnum, fault.end_col, { item.label })
  await(function() return #vim.diagnostic.get(0) == 0 end)

  say("hover", (ask("hover", 4, 14).contents.value:gsub("\n", " ")))
  say("signature", ask("signatureHelp", 4, 18).signatures[1].label)
  say("definition", vim.fn.fnamemodify(vim.uri_to_fname(ask("definition", 4, 14).uri), ":t"))
  say("references", #ask("references", 4, 14, { context = { includeDeclaration = true } }))
  say("symbol", ask("documentSymbol", 1, 0)[1].name)
  say("color", ask("documentColor", 1, 0)[1].color.green)
  vim.lsp.util.apply_workspace_edit(ask("rename", 4, 14, { newName = "tide" }), "utf-16")
  vim.cmd("silent wall")
end

local succeeded, fault = pcall(run)
if not succeeded then say(fault) end
vim.cmd("qall!")

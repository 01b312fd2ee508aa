-- Gives a replay the answers that its recording got. A game that asks more often than it did, say for a
-- new `print`, gets the last answer again, so that the replay goes on.
local answers = {}

---@class Question
---@field records Values[] those of the last turn that had any for it
---@field count integer of askings in this turn
---@field due table<integer, Values> this turn's records, by that count
---@field answer Values? the latest such record

---@type table<string, Question>
local questions = {}

---@type Values[]
local in_turn = {}

---@param records Values[] those of the turn that begins
function answers.begin_turn(records)
  for _, record in ipairs(in_turn) do
    questions[record[1]].answer = record
  end
  for _, record in ipairs(records) do
    local question = questions[record[1]] or {}
    if question.records ~= records then
      question.records, question.count, question.due = records, 0, {}
    end
    questions[record[1]], question.due[record[2]] = question, record
  end
  in_turn = records
end

---@param name string
---@param ... any for a question that the recording never asked
---@return any ...
function answers.give(name, ...)
  local question = questions[name]
  if question and question.records == in_turn then
    question.count = question.count + 1
    question.answer = question.due[question.count] or question.answer
  end
  if not (question and question.answer) then
    return ...
  end
  return unpack(question.answer, 3, question.answer.n)
end

return answers

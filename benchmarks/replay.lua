-- wrk script. Each thread has one connection, and sends the requests of its own file in order,
-- starting again if they run out.
-- The files are FOLDER/1, FOLDER/2, ..., with a zero byte after each request.

local threads = {}

function setup(thread)
  table.insert(threads, thread)
  thread:set("number", #threads)
end

local requests = {}
answered = 0
ran_out = false

function init(arguments)
  for text in io.open(arguments[1] .. "/" .. number, "rb"):read("*a"):gmatch("%Z+") do
    table.insert(requests, text)
  end
end

-- wrk calls this once without sending, so it is the answer that moves on to the next request.
function request()
  return requests[answered % #requests + 1]
end

function response()
  answered = answered + 1
  ran_out = answered >= #requests
end

function done(summary)
  local errors, short = summary.errors, false
  for _, thread in ipairs(threads) do short = short or thread:get("ran_out") end
  print(string.format(
    '{"requests": %d, "seconds": %f, "errors": %d, "ran_out": %s}',
    summary.requests,
    summary.duration / 1e6,
    errors.connect + errors.read + errors.write + errors.status + errors.timeout,
    tostring(short)
  ))
end

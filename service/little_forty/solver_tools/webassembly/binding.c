#include "binding.h"

static uint8_t position[256];
Layout layout;
Line line;

EXPORT(position) uint8_t *position_address(void) { return position; }
EXPORT(line) Line *line_address(void) { return &line; }

bool load_layout(size_t size, int max_talon) {
    return size <= sizeof position && !layout_decode(&layout, position, size, max_talon);
}

Budget budget_for(uint32_t positions, double seconds) {
    return budget_of(positions, BASE_BYTES + BYTES_PER_POSITION * (size_t)positions, seconds);
}

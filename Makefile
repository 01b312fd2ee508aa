# make          build/cgame
# make run      the example; GAME=folder runs another game
# make test     all tests, on the release build and under ASan and UBSan; ONLY=text picks by name
# make fuzz     damaged files for each reader, for MINUTES=10 each; ONLY=text picks by name
# make abuse    every public function and property with bad values; ONLY=text picks by system
# make lint     formatting, static analysis and Lua's types; `make format` mends the formatting
# make reference   writes docs/reference.md from the declarations
# make bench    cgame beside LÖVE; ONLY=text picks scenes by name
# make recordings  has bots play the example games anew, for the tests to replay; ONLY=text picks by name
# make soak     an hour of each example, to see that memory stays flat; ONLY=text picks by name
# make portable    runtimes for Linux and Windows that need no libraries; `make test-portable` tests them
# make install     into PREFIX=/usr/local, under DESTDIR; also `make uninstall`, and `make dist` for packages

BUILD ?= build
GAME ?= assets/examples/blocks
CFLAGS ?= -O3 -g
# Folders of further C systems to build in. Their objects' paths are made from theirs, so they can't have "..".
EXTRA_SYSTEMS ?=
override EXTRA_SYSTEMS := $(foreach folder,$(EXTRA_SYSTEMS),$(patsubst $(CURDIR)/%,%,$(abspath $(or $(wildcard $(folder)),\
	$(error EXTRA_SYSTEMS: there is no folder $(folder); for a path with spaces, name a symlink to it)))))

CORES := $(shell getconf _NPROCESSORS_ONLN)
MAKEFLAGS += --no-print-directory $(if $(filter 0,$(MAKELEVEL)),--jobs=$(CORES))
.DELETE_ON_ERROR:
.PHONY: all run test test-programs sanitized-programs fuzz abuse recordings soak lint reference format bench \
	clean FORCE

# PORTABLE is linux or windows while scripts/shipping.mk builds such a runtime.
IS_WINDOWS := $(filter windows,$(PORTABLE))
PROGRAM := $(BUILD)/cgame$(if $(IS_WINDOWS),.exe)
LUAJIT = luajit
LUAJIT_FOLDER = $(BUILD)/luajit

all: $(PROGRAM)

# Sets LIBRARY_CFLAGS, LIBRARY_LIBS and DEFAULT_FONT, once what they need is installed.
ifneq ($(MAKECMDGOALS),clean)
include $(BUILD)/libraries.mk $(if $(PORTABLE),$(BUILD)/portable.mk)
endif
$(BUILD)/libraries.mk: scripts/setup.sh scripts/later_luajit.sh
	@mkdir -p $(@D)
	@scripts/setup.sh build
	@scripts/setup.sh print-libraries > $@
	@$(if $(PORTABLE),,scripts/later_luajit.sh $(LUAJIT_FOLDER) >> $@)

find = $(sort $(shell find $(1) -name '$(2)'))
ALL_SOURCES := $(call find,runtime $(EXTRA_SYSTEMS),*.c)
OTHER_PLATFORM := runtime/platform/$(if $(IS_WINDOWS),posix,windows)/%
SOURCES := $(filter-out $(OTHER_PLATFORM),$(ALL_SOURCES))
HEADERS := $(filter-out runtime/platform/windows/%,$(call find,runtime $(EXTRA_SYSTEMS),*.h))
MODULES := $(call find,lua,*.lua)
SHADERS := $(wildcard assets/shaders/*)
TEMPLATE := $(call find,assets/template,[!.]*.*)
UNIT_TESTS := $(wildcard tests/unit/*.c)
TEST_TOOLS := $(wildcard tests/tools/*.c)
GENERATED := $(BUILD)/generated
OBJECTS := $(SOURCES:%.c=$(BUILD)/objects/%.o) $(addprefix $(GENERATED)/,api.o modules.o assets.o)

# No fused multiply-adds, so that a run gives the same numbers on every processor.
C_OPTIONS = -std=c11 -D_DEFAULT_SOURCE -Wall -Wextra $(if $(CI),-Werror) -ffp-contract=off \
	-fno-math-errno -I. -Iruntime $(addprefix -I,$(EXTRA_SYSTEMS)) $(LIBRARY_CFLAGS)
COMPILE = $(CC) $(C_OPTIONS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c $< -o $@
LINK = $(CC) $(CFLAGS) $(LDFLAGS) $^ $(LIBRARY_LIBS) -lm -o $@

$(PROGRAM): $(OBJECTS)
	@echo "link $@"
	@$(LINK) -Wl,--wrap=pow

$(BUILD)/objects/%.o: %.c Makefile $(BUILD)/libraries.mk $(if $(PORTABLE),$(BUILD)/portable.mk)
	@mkdir -p $(@D)
	@echo "cc $<"
	@$(COMPILE)

$(GENERATED)/%.o: $(GENERATED)/%.c
	@$(COMPILE)

# Changes when a file is added or removed, which no timestamp shows.
INPUTS = $(HEADERS) $(MODULES) $(SHADERS) $(TEMPLATE)
$(GENERATED)/inputs: FORCE
	@mkdir -p $(@D)
	@echo '$(INPUTS)' | cmp -s - $@ || echo '$(INPUTS)' > $@

$(GENERATED)/api.c: scripts/extract_api.lua scripts/direct_calls.lua $(HEADERS) $(GENERATED)/inputs
	@luajit $< $(GENERATED) $(HEADERS)

$(GENERATED)/annotations.lua: scripts/extract_annotations.lua $(MODULES) $(GENERATED)/inputs
	@luajit $< $(MODULES) > $@

$(GENERATED)/modules.c: scripts/embed.lua $(MODULES) $(GENERATED)/api.c $(GENERATED)/annotations.lua $(BUILD)/libraries.mk
	@$(LUAJIT) $< modules $@ $(foreach name,api annotations licenses,generated/$(name).lua=$(GENERATED)/$(name).lua) \
		$(foreach file,$(MODULES),$(file:lua/%=%)=$(file))

$(GENERATED)/assets.c: scripts/embed.lua $(SHADERS) $(TEMPLATE) $(GENERATED)/inputs
	@luajit $< assets $@ default.ttf=$(DEFAULT_FONT) \
		$(foreach file,$(SHADERS),$(notdir $(file))=$(file)) \
		$(foreach file,$(TEMPLATE),$(file:assets/%=%)=$(file))

run: $(BUILD)/cgame
ifeq ($(DISPLAY)$(WAYLAND_DISPLAY),)
	$(BUILD)/cgame "$(GAME)" --headless --steps 120 --screenshot $(BUILD)/screenshot.png
	@echo "There is no display, so the game ran headless. Screenshot: $(abspath $(BUILD))/screenshot.png"
else
	$(BUILD)/cgame "$(GAME)"
endif

$(BUILD)/unit-tests: $(UNIT_TESTS:%.c=$(BUILD)/objects/%.o) $(filter $(BUILD)/objects/runtime/base/%,$(OBJECTS))
	@$(LINK)

$(TEST_TOOLS:tests/tools/%.c=$(BUILD)/%): $(BUILD)/%: $(BUILD)/objects/tests/tools/%.o
	@$(LINK)

test-programs: $(BUILD)/cgame $(BUILD)/unit-tests $(TEST_TOOLS:tests/tools/%.c=$(BUILD)/%)

sanitized-programs:
	@$(MAKE) test-programs BUILD=$(BUILD)/sanitized LUAJIT_FOLDER=$(LUAJIT_FOLDER) \
		EXTRA_SYSTEMS='tests/systems assets/c-system/systems' \
		CFLAGS='-O1 -g -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all'

test: test-programs
	@scripts/setup.sh test
	@$(MAKE) sanitized-programs
	@luajit tests/run.lua $(if $(ONLY),--only '$(ONLY)') $(BUILD) $(BUILD)/sanitized

fuzz: sanitized-programs
	@luajit tests/fuzz/run.lua $(BUILD)/sanitized $(or $(MINUTES),10) '$(ONLY)'

recordings: $(PROGRAM)
	@luajit tests/record.lua $(BUILD) '$(ONLY)'

soak: $(PROGRAM)
	@luajit tests/soak.lua $(BUILD) '$(ONLY)'

abuse: sanitized-programs
	@luajit tests/abuse.lua $(BUILD)/sanitized '$(ONLY)'

C_FILES := $(call find,runtime tests assets,*.[ch])

lint: $(BUILD)/cgame
	@scripts/setup.sh lint
	@clang-format --dry-run --Werror $(C_FILES)
	@luacheck --quiet .
	@scripts/check_types.sh $(BUILD)
	@$(MAKE) --silent --keep-going $(patsubst %.c,$(BUILD)/objects/%.tidy,$(filter-out $(OTHER_PLATFORM),$(filter %.c,$(C_FILES))))

# Through its object, a file is checked again when a header that it includes changes.
.PRECIOUS: $(BUILD)/objects/%.o
$(BUILD)/objects/%.tidy: %.c $(BUILD)/objects/%.o .clang-tidy
	@echo "clang-tidy $<"
	@clang-tidy --quiet $< -- $(C_OPTIONS) > $@ 2>&1 || (cat $@; false)

reference: $(BUILD)/cgame
	@$< api > docs/reference.md

format:
	@clang-format -i $(C_FILES)

bench: $(BUILD)/cgame
	@scripts/setup.sh bench
	@$(if $(DISPLAY),,xvfb-run -a -s '-screen 0 1280x1024x24 -noreset') luajit bench/run.lua $(BUILD) '$(ONLY)'

include scripts/shipping.mk

clean:
	rm -rf $(BUILD)

-include $(OBJECTS:.o=.d) $(patsubst %.c,$(BUILD)/objects/%.d,$(filter tests/%.c,$(C_FILES)))

# The portable runtimes, installing and packages. docs/shipping.md describes them.

PREFIX ?= /usr/local
CACHE ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/cgame
# A folder of the libraries' unpacked sources, in place of the distribution's.
LIBRARY_SOURCES ?=

.PHONY: portable portable-linux portable-windows linux-libraries test-portable test-bare install uninstall dist

# What a runtime records of itself, so that `cgame fuse` takes only one that matches it.
ENGINE_FILES = $(ALL_SOURCES) $(HEADERS) $(MODULES) $(SHADERS)
RECORD = $(BUILD)/objects/runtime/host/fused
$(RECORD).o: $(ENGINE_FILES) $(GENERATED)/inputs
$(RECORD).o $(RECORD).tidy: private C_OPTIONS += -DPORTABLE_FOR='"$(PORTABLE)"' \
	-DSOURCES_CHECKSUM='"$(shell cat $(ENGINE_FILES) | cksum)"'

$(GENERATED)/modules.c: $(GENERATED)/licenses.lua
$(GENERATED)/licenses.lua: scripts/licenses.lua LICENSE $(GENERATED)/inputs \
	$(if $(PORTABLE),$(BUILD)/licenses.txt,$(LUAJIT_LICENSE))
	@luajit $< $(DEFAULT_FONT) $(filter %.txt,$^) > $@

# $(call build_libraries,SYSTEM,FOLDER). Several checkouts may share the cache.
build_libraries = scripts/setup.sh portable-$(1) && mkdir -p $(2) '$(CACHE)' && \
	flock '$(CACHE)/lock' luajit scripts/portable/build_libraries.lua $(1) '$(abspath $(CACHE))' $(2) \
	$(if $(LIBRARY_SOURCES),"$$(realpath -e '$(LIBRARY_SOURCES)')")
LINUX_OPTIONS = PORTABLE=linux BUILD=$(BUILD)/portable CFLAGS='-O3'
WINDOWS_OPTIONS = PORTABLE=windows BUILD=$(BUILD)/portable/windows CFLAGS='-O3'

portable: all portable-linux portable-windows

linux-libraries:
	@$(call build_libraries,linux,$(BUILD)/portable)

portable-linux: linux-libraries
	@$(MAKE) $(LINUX_OPTIONS)
	@echo "$(BUILD)/portable/cgame needs glibc $$(scripts/oldest_glibc.sh $(BUILD)/portable/cgame) or later"

# Its bytecode is compiled by the LuaJIT that was built for Linux.
portable-windows: linux-libraries
	@$(call build_libraries,windows,$(BUILD)/portable/windows)
	@$(MAKE) $(WINDOWS_OPTIONS)
	@cp -p $(BUILD)/portable/windows/cgame.exe $(BUILD)/portable

test-portable: portable test-programs
	@scripts/setup.sh test-portable
	@$(MAKE) test-programs $(LINUX_OPTIONS)
	@luajit tests/run.lua $(if $(ONLY),--only '$(ONLY)') $(BUILD)/portable

test-bare: export BARE_SYSTEM = $(abspath $(CACHE))/bare-system
test-bare:
	@scripts/setup.sh test-bare
	@tests/lib/make_bare_system.sh "$$BARE_SYSTEM"
	@$(MAKE) test-portable ONLY=bare_system

# Through the environment, a path may hold any character. Some shells leave PREFIX=~/x as it is.
install uninstall: export DESTINATION = $(DESTDIR)$(if $(filter ~/%,$(PREFIX)),$(subst ~/,$(HOME)/,$(PREFIX)),$(PREFIX))

# With whichever portable runtimes have been built. As root, building them would use another cache.
install: all
	@scripts/install/install.sh add "$$DESTINATION" $(PROGRAM) \
		$$(find $(BUILD)/portable/cgame $(BUILD)/portable/cgame.exe 2>/dev/null)
	@echo "Installed $$DESTINATION/bin/cgame"

uninstall:
	@scripts/install/install.sh remove "$$DESTINATION"

dist: portable
	@scripts/install/package.sh $(BUILD)/portable $(BUILD)/dist

# `make portable install` must not run the two side by side.
install: $(filter portable%,$(MAKECMDGOALS))

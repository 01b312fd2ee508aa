#include "host/host.h"
#include "platform/process.h"
#include "platform/window.h"
#include "systems/audio/audio.h"

int main(int argc, char **argv) {
    process_start();
    int status = host_run(argc, argv);
    audio_close();
    window_close();
    process_end_if_interrupted();
    return status;
}

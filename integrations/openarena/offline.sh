# shellcheck shell=sh
# Runs Debian's OpenArena server with Skirmish's module, with networking off and without sleeping.

# install_module MODULE HOME
install_module() {
    mkdir -p "$2/baseoa"
    cp "$1" "$2/baseoa/qagamex86_64.so"
}

# wait_seconds N: the console command that lets N game-seconds pass.
wait_seconds() {
    echo "wait $(($1 * 20))"
}

# run_offline HOME [ENGINE_ARGUMENT...]: runs the console commands on standard input, then quits.
# It starts the engine itself, because Debian's wrapper names a public master server.
run_offline() (
    home=$1
    shift
    engine=$(dpkg -L ioquake3-server | grep '/ioq3ded$' | grep -v apparmor)
    base=$(dpkg -L openarena-server | grep '/lib/openarena-server$')

    # The engine reads 20e3 as 20 for the length of a frame, and as 20000 for how long to sleep.
    {
        echo 'set sv_fps 20e3; set fixedtime 50'
        cat
        echo quit
    } >"$home/baseoa/run.cfg"

    # Its command line is split at spaces and plus signs, so paths go by the working folder.
    cd "$home" || exit
    HOME=$home exec "$engine" +set dedicated 1 +set net_enabled 0 \
        +set sv_master1 '""' +set sv_master2 '""' +set com_basegame baseoa \
        +set fs_basepath "$base" +set fs_homepath . +set sv_maxclients 16 \
        +set vm_game 0 +set sv_pure 0 +set com_ansiColor 0 "$@" +exec run.cfg </dev/null 2>&1
)

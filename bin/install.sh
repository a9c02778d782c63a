#!/bin/sh
# Takes this clinic's folder to a running service behind Caddy, on a Debian server:
#
#   sudo sh install.sh www.example.com
#
# It is safe to run again, which is also how to upgrade. See docs/going-live.md in the package.
# This is a shell script because a fresh server has no Node. Only the user "clinic" runs the package's code.
set -eu

FOLDER=/srv/clinic
UNIT=/etc/systemd/system/clinic.service
CADDYFILE=/etc/caddy/Caddyfile
PACKAGE=family-dental-site
COMMAND=node_modules/$PACKAGE/bin/dental-site.js
OLDEST_NODE=26
NODE_RELEASES=https://nodejs.org/dist/latest-v$OLDEST_NODE.x
# The start of a SITE_URL line, in the spellings that the site reads.
SITE_URL_LINE='^[[:space:]]*(export[[:space:]]+)?site[ _-]*url[[:space:]]*='

say() { printf '%s\n' "$@"; }

fail() {
  say "$@" >&2
  exit 1
}

# Runs a noisy command, and shows the end of its output only if it fails.
quietly() {
  "$@" >"$scratch/output" 2>&1 </dev/null && return
  tail -n 25 "$scratch/output" >&2
  return 1
}

as_clinic() { runuser -u clinic -- env npm_config_cache=/var/cache/clinic "$@"; }

# The domain

parse_domain() (
  export LC_ALL=C
  name=$(printf %s "$1" | tr '\n[:upper:]' ' [:lower:]' | sed -E 's,^\s*(https?://)?,,; s,\.?/*\s*$,,')
  label='[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?'
  if [ ${#name} -gt 249 ] || ! say "${name#www.}" | grep -Eqx "($label\.)+[a-z][a-z0-9-]{0,61}[a-z0-9]"; then
    fail "\"$1\" is not a domain name. Give one such as www.example.com, with no page or port after it." \
      "An IP address will not do. Give a name in another script in its xn-- form."
  fi
  say "$name"
)

other_name() {
  case $1 in
    www.*) say "${1#www.}" ;;
    *) say "www.$1" ;;
  esac
}

# The text of a .env file, without the byte order mark and line ends that Windows adds.
read_env() { [ ! -f "$1" ] || LC_ALL=C sed '1s/^\xef\xbb\xbf//; s/\r$//; s/\r/\n/g' "$1"; }

saved_site_url() {
  read_env "$1" | sed -En "s/$SITE_URL_LINE//Ip" | sed 's/\s#.*//' | tr -cd '[:alnum:]:/.\n-' | grep -m 1 . || true
}

# Prints the .env file $1 with one SITE_URL line, for the domain $2, in place of any that it had.
env_with_domain() {
  read_env "$1" | awk -v pattern="$SITE_URL_LINE" -v setting="SITE_URL=https://$2" '
    tolower($0) !~ pattern { print; next }
    !written++ { print setting }
    END { if (!written) print setting }'
}

# The server

require_debian() {
  grep -Eqs '^ID(_LIKE)?=.*debian' "$1" ||
    fail "This is not a Debian server, so nothing was changed. Use Debian 13."
}

check_server() {
  require_debian /etc/os-release
  [ -d /run/systemd/system ] ||
    fail "systemd is not running here, so nothing was changed. Use a server or virtual machine, not a container."
  if [ "$source" != "$(readlink -f $FOLDER)" ] && [ -n "$(ls -A $FOLDER 2>/dev/null)" ]; then
    fail "$FOLDER is already there, so nothing was changed. The site runs from it, not from $source." \
      "Put any new files there, and run: sudo sh $FOLDER/install.sh $domain"
  fi
  if grep -qs '^Environment' $UNIT; then
    fail "$UNIT has Environment lines, which would be lost, so nothing was changed." \
      "Move those settings to .env, and run this again."
  fi
}

is_installed() { [ "$(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null)" = installed ]; }

is_new_enough() { [ "$(say "${1#v}" $OLDEST_NODE | sort -V | head -n 1)" = $OLDEST_NODE ]; }

node_version() { node --version 2>/dev/null || echo 0; }

# A new server is often busy with its own updates, so this waits for the lock.
apt_get() {
  quietly env DEBIAN_FRONTEND=noninteractive \
    apt-get -y -o DPkg::Lock::Timeout=300 -o Dpkg::Options::=--force-confold "$@"
}

install_debian_packages() {
  set --
  for name in ca-certificates curl caddy libatomic1; do
    is_installed $name || set -- "$@" $name
  done
  if grep -Eq "\"$PACKAGE\": *\"git" "$source/package.json" && ! is_installed git; then set -- "$@" git; fi
  [ $# != 0 ] || return 0

  apt_get update || fail "apt could not fetch its lists, for the reason above. Nothing was installed."
  say "Installing with apt: $*. This can take a few minutes."
  apt_get install --no-install-recommends "$@" || fail "apt could not install them, for the reason above."
}

# Node

download() { quietly curl -q --fail --silent --show-error --location --retry 2 --max-time 600 --output "$2" "$1"; }

# Puts the newest release at the address $1 in the folder $2, unless it is there already.
fetch_node() {
  processor=$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')
  download "$1/SHASUMS256.txt" "$scratch/sums" || return
  grep -E "  node-v[0-9.]+-linux-$processor\.tar\.gz$" "$scratch/sums" >"$scratch/sum" ||
    { say "$1 has no Node for a $processor processor." >&2 && return 1; }
  archive=$(sed 's/.*  //' "$scratch/sum")
  [ "$archive" != "node-$("$2/bin/node" --version 2>/dev/null)-linux-$processor.tar.gz" ] || return 0

  say "Installing $archive from $1."
  download "$1/$archive" "$scratch/$archive" && (cd "$scratch" && quietly sha256sum --check sum) || return
  # The Node that the site runs on stays until the new one is whole and works.
  rm -rf "$2.partial" && mkdir -p "$2.partial" &&
    quietly tar -xzf "$scratch/$archive" --no-same-owner --strip-components=1 -C "$2.partial" &&
    quietly "$2.partial/bin/node" --version && rm -rf "$2" && mv -T "$2.partial" "$2"
}

# Debian's Node is too old, so this takes the makers' own from the address $1, and puts it under $2.
install_node() {
  folder=$2/lib/clinic-node
  if [ "$(readlink "$2/bin/node")" != "$folder/bin/node" ]; then
    if is_new_enough "$(node_version)" && command -v npm >/dev/null; then return; fi
    [ ! -e "$2/bin/node" ] ||
      fail "The site needs Node $OLDEST_NODE or later, with npm, and $2/bin/node is $(node_version)." \
        "Upgrade that one, or remove it so that this script can bring its own. Then run this again."
  fi
  if ! fetch_node "$1" "$folder"; then
    is_new_enough "$("$folder/bin/node" --version 2>/dev/null || echo 0)" ||
      fail "Node $OLDEST_NODE could not be fetched, for the reason above. The site was not changed."
    say "Node could not be updated, for the reason above. The site keeps the one that it has."
  fi
  own_node=$folder/bin
  PATH=$own_node:$PATH
}

# Gives it to the service and all users, in the folder $1. Any sooner, the earlier release could not restart.
link_node() {
  [ -z "${own_node:-}" ] || for name in npm npx node; do ln -sf "$own_node/$name" "$1/$name"; done
}

# The clinic's folder

prepare_folder() {
  if ! id clinic >/dev/null 2>&1; then
    useradd --system --user-group --home-dir $FOLDER --shell /usr/sbin/nologin clinic
    say "Made the user clinic."
  fi
  # The service cannot reach a home folder, where an upload usually lands.
  if [ "$source" != "$(readlink -f $FOLDER)" ]; then
    rm -rf $FOLDER.partial
    install -d -m 700 $FOLDER.partial
    find "$source" -mindepth 1 -maxdepth 1 ! -name node_modules -exec cp -a -t $FOLDER.partial {} +
    mv -T $FOLDER.partial $FOLDER
    say "Copied the folder to $FOLDER. From now on, use that one: the site does not read $source."
  fi
  cd $FOLDER
  chown -hR clinic: .
  as_clinic chmod -R u+rwX .
  chmod 750 .
  install -d -o clinic -m 700 /var/cache/clinic
}

newest_archive() { find . -maxdepth 1 -name "$PACKAGE-*.tgz" | sed 's/\.tgz$//' | sort -V | sed -n '$s/$/.tgz/p'; }

native_modules_load() {
  as_clinic node -e 'new (require("better-sqlite3"))(":memory:"); require("sharp")' >/dev/null 2>&1
}

install_package() {
  wanted=$(as_clinic node -p "require('./package.json').dependencies['$PACKAGE']")
  case $wanted in
    file:*.tgz)
      wanted=$(newest_archive)
      [ -n "$wanted" ] || fail "$FOLDER has no $PACKAGE-VERSION.tgz. Copy it there, and run this again."
      ;;
    *) wanted=$PACKAGE@$wanted ;;
  esac
  say "Installing $wanted with npm."
  # The running release stays whole until the new one is.
  rm -rf .installing
  as_clinic sh -c 'mkdir .installing && cp -p package*.json .installing'
  as_clinic find . -maxdepth 1 \( -name .npmrc -o -name "$PACKAGE-*.tgz" \) -exec cp -p -t .installing {} +
  (
    cd .installing
    # SQLite comes ready-made, yet from a lock file npm would call for a compiler.
    quietly as_clinic npm pkg set --json allowScripts.better-sqlite3=false &&
      quietly as_clinic npm install --no-audit --no-fund "$wanted" ||
      fail "npm could not install the package, for the reason above. The site was not changed."
    native_modules_load || fail "SQLite or sharp does not load with Node $(node_version). The site was not changed."
  )
  [ ! -e node_modules ] || as_clinic mv node_modules .installing/earlier
  as_clinic mv .installing/node_modules .installing/package*.json .
}

set_site_url() {
  env_with_domain .env "$domain" >"$scratch/env"
  if ! cmp -s .env "$scratch/env"; then
    as_clinic sh -c 'umask 077; cat >.env.new && mv .env.new .env' <"$scratch/env"
    say "Set SITE_URL to https://$domain in .env."
  fi
  as_clinic chmod 600 .env
}

# `check` also fails for faults that the site runs with. It prints its summary only if the site can load.
site_loads() { grep -q ' Branches: [0-9]'; }

check_site() {
  say "Checking the content and settings."
  report=$(as_clinic node $COMMAND check 2>&1) || true
  say "$report" | site_loads ||
    fail "$report" "" "The service was not started or restarted. Put that right in $FOLDER, and run this again."
}

# The service

unit_text() {
  cat <<UNIT
# install.sh writes this file each time it runs. Make your own changes with: systemctl edit clinic
[Unit]
Description=Clinic website
After=network.target

[Service]
User=clinic
WorkingDirectory=$FOLDER
ExecStart=/usr/bin/env node $COMMAND serve
Restart=always
RestartSec=2
NoNewPrivileges=true
PrivateTmp=true
ProtectSystem=full
ProtectHome=true
# The desk writes to the clinic's folder, but never to the code in it.
ReadOnlyPaths=-$FOLDER/install.sh -$FOLDER/node_modules

[Install]
WantedBy=multi-user.target
UNIT
}

# The log of this start alone, as an earlier one holds a set-up link that no longer works.
service_log() { journalctl --quiet --output cat "_SYSTEMD_INVOCATION_ID=$invocation"; }

address_in() { sed -n 's,^The site is running at http://,,p'; }

set_up_link_in() { grep -Eo 'https?://\S+/desk/set-up\S+' || true; }

has_stopped() {
  ! systemctl is-active --quiet clinic || [ "$(systemctl show --value -p InvocationID clinic)" != "$invocation" ]
}

ask() { curl -q --silent --noproxy '*' --max-time 10 "$@"; }

start_service() {
  unit_text >$UNIT
  systemctl daemon-reload
  { quietly systemctl enable clinic && quietly systemctl restart clinic; } ||
    fail "systemd could not start the service, for the reason above."
  invocation=$(systemctl show --value -p InvocationID clinic)
  for _ in $(seq 120); do
    sleep 1
    address=$(service_log | address_in)
    if [ -n "$address" ] || has_stopped; then break; fi
  done
  [ -n "$address" ] || fail "$(service_log)" "" "The site did not start. Its log is above, and in: journalctl -u clinic"
  health=$(ask "http://$address/healthz") || true
  case $health in
    *'"database":"ok"'*) say "The service is running at $address, and is set to start with the machine." ;;
    *) fail "$(service_log)" "" "The site started, but cannot take requests. Its log is above." ;;
  esac
}

# Caddy

# Prints the Caddyfile $1 with our part written afresh: the domain $2, served from $3, and a redirect from $4 if given.
caddyfile_with_site() {
  awk -v domain="$2" -v other="$(other_name "$2")" '
    function opens(line) { return line == domain " {" || line == other " {" }
    function ours(line) { return line ~ /^[ \t]*reverse_proxy 127\.0\.0\.1:3000$/ || index(line, "redir https://" domain "{uri}") }
    /^# BEGIN clinic/ { begin = NR }
    /^# END clinic/ && begin { while (begin <= NR) dropped[begin++] = 1; begin = 0 }
    { lines[NR] = $0 }
    # The same two sites, where they were written by hand.
    $0 == "}" && opens(lines[NR - 2]) && ours(lines[NR - 1]) { dropped[NR - 2] = dropped[NR - 1] = dropped[NR] = 1 }
    END {
      for (last = NR; last && (dropped[last] || lines[last] == ""); last--);
      for (n = 1; n <= last; n++) if (!dropped[n]) print lines[n]
      if (last) print ""
    }' "$1"
  say "# BEGIN clinic: install.sh rewrites the lines from here to END."
  printf '%s {\n\treverse_proxy %s\n}\n' "$2" "$3"
  [ -z "${4:-}" ] || printf '\n%s {\n\tredir https://%s{uri} permanent\n}\n' "$4" "$2"
  say "# END clinic"
}

# The draft lies beside the Caddyfile, so that its imports are found, and has the same owner and mode.
draft_caddyfile() {
  cp -p $CADDYFILE $CADDYFILE.draft
  caddyfile_with_site $CADDYFILE "$domain" "$1" "$redirected" >$CADDYFILE.draft
  # Unlike `caddy validate`, this needs none of the secrets that other sites get from Caddy's service.
  quietly caddy adapt --adapter caddyfile --config $CADDYFILE.draft
}

check_caddyfile() {
  [ -f $CADDYFILE ] || install -D -m 644 /dev/null $CADDYFILE
  redirected=$(other_name "$domain")
  draft_caddyfile 127.0.0.1:3000 2>/dev/null && return
  redirected=
  draft_caddyfile 127.0.0.1:3000 ||
    fail "" "Caddy refuses $CADDYFILE with $domain added, for the reason above, so that file was not changed." \
      "If it already has a site for $domain, take that out. Then run this again."
  say "$(other_name "$domain") already has a site in $CADDYFILE, which stays as it is."
}

start_caddy() {
  draft_caddyfile "$address" || fail "Caddy refuses the site, for the reason above. $CADDYFILE was not changed."
  earlier=
  if ! cmp -s $CADDYFILE $CADDYFILE.draft; then
    earlier=$CADDYFILE.before-$(date +%Y%m%d-%H%M%S)
    cp -p $CADDYFILE "$earlier"
    cat $CADDYFILE.draft >$CADDYFILE
  fi
  if ! { quietly systemctl enable caddy && quietly systemctl reload-or-restart caddy; }; then
    [ -z "$earlier" ] || { cat "$earlier" >$CADDYFILE && rm "$earlier"; }
    fail "$(journalctl --quiet --output cat -u caddy -n 12 | grep -v '"level":"info"')" "" \
      "Caddy did not take the site, so $CADDYFILE is as it was. Its log is above." \
      "If another web server holds port 80 or 443, stop that one. Then run this again."
  fi
  [ -z "$earlier" ] || say "Put the site in $CADDYFILE. The earlier file is $earlier."
}

# Asks this machine's Caddy, wherever the domain points.
answers_over_https() { ask --resolve "$domain:443:127.0.0.1" "$@" "https://$domain/healthz" | grep -q '"database":'; }

# The result

say_network_steps() {
  say "  - Point $domain${redirected:+ and $redirected} at this server's public address, where you bought the domain."
  found=$(getent ahosts "$domain" | awk '!seen[$1]++ { print $1 }' | xargs)
  say "    At present, $domain leads ${found:+to }${found:-nowhere}." \
    "  - Open ports 80 and 443 in any firewall, your hosting company's included."
}

report_result() {
  say "Waiting up to a minute for HTTPS."
  deadline=$(($(date +%s) + 60))
  until answers_over_https --insecure || [ "$(date +%s)" -ge $deadline ]; do sleep 2; done

  if answers_over_https; then
    say "" "https://$domain answers on this server, with a certificate that the server trusts." "" "Left to do:" \
      "  - Open it on a phone, and send yourself a request. If it does not open, check DNS and ports 80 and 443."
  elif answers_over_https --insecure; then
    say "" "https://$domain answers on this server, but browsers will not trust its certificate." "" "Left to do:" \
      "  - Look for local_certs, or a test authority, in $CADDYFILE."
    say_network_steps
  else
    say "" "https://$domain does not answer yet. Caddy can get its certificate only once the internet reaches it." "" "Left to do:"
    say_network_steps
    say "  - Then run this again. If there is still no answer, see why with: journalctl -u caddy"
  fi
  if ! report=$(as_clinic node $COMMAND check --launch 2>&1); then
    say "  - Put right what \"check --launch\" finds:"
    say "$report" | sed '/^Checking /d; /^Claims of the sample/,/^Before launch/{/^Before launch/!d}; s/^/      /'
  fi
  case $health in
    *'"ok":false'*) say "  - Look at Problems on the desk, as /healthz reports a fault: $health" ;;
  esac
  if ! cmp -s install.sh node_modules/$PACKAGE/bin/install.sh && [ -f node_modules/$PACKAGE/bin/install.sh ]; then
    say "  - This release has a different install.sh. In $FOLDER, take it and run it:" \
      "      cp node_modules/$PACKAGE/bin/install.sh ."
  fi

  link=$(service_log | set_up_link_in)
  if [ -n "$link" ]; then
    say "" "Make the owner's account with this one-time link, once the site opens. A restart replaces it." "  $link"
  else
    say "" "The front desk is at https://$domain/desk"
  fi
}

main() {
  usage="Run it with the site's address: sudo sh install.sh www.example.com"
  case $#:${1:-} in
    1:-h | 1:--help) say "$usage" && exit ;;
    0: | 1:*) ;;
    *) fail "Give one address only. It covers the name both with and without www." "$usage" ;;
  esac
  [ $# = 0 ] || domain=$(parse_domain "$1")
  [ "$(id -u)" = 0 ] || fail "This needs root, so nothing was changed." "$usage"

  # The service finds its programs here, and not in root's own folders.
  export PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin
  umask 022
  source=$(dirname "$(readlink -f "$0")")
  grep -qs "\"$PACKAGE\":" "$source/package.json" ||
    fail "$source is not a clinic's folder, so nothing was changed. Put install.sh in one that \"dental-site init\" made."
  if grep -qsaP '\x00' "$source/.env"; then
    fail '.env is not saved as UTF-8 text, so nothing was changed. Save it again, choosing the encoding "UTF-8".'
  fi
  if [ $# = 0 ]; then
    saved=$(saved_site_url "$source/.env")
    [ -n "$saved" ] || fail "$usage"
    domain=$(parse_domain "$saved")
  fi
  check_server

  exec 9>/run/clinic-install.lock
  flock --nonblock 9 || fail "install.sh is already running. Wait for it to finish."
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch" $CADDYFILE.draft $FOLDER/.installing' EXIT
  trap 'fail "" "Stopped part of the way. It is safe to run this again."' HUP INT TERM

  install_debian_packages
  check_caddyfile
  install_node $NODE_RELEASES /usr/local
  prepare_folder
  install_package
  link_node /usr/local/bin
  set_site_url
  check_site
  start_service
  start_caddy
  report_result
}

main "$@"

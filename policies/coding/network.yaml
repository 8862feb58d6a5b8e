version: 1
description: Network tools, containers, clusters and clouds.
anchors:
  - &any { flag: "-*" }
  - &changes { does: change, options: *any }
  - &looksUp { does: lookup outside }
commands:
  curl:
    args: url...
    strict: true
    options:
      url: --url
      data: -d -F -H -b -u -A -e -X --data --data-raw --data-binary --data-ascii --data-urlencode --json --form --form-string --header --cookie --user --user-agent --referer --request --url-query --oauth2-bearer
      upload: -T --upload-file
      write: -o -D -c --output --dump-header --cookie-jar
      into: --output-dir
      text: -m -w -r --max-time --connect-timeout --retry --retry-delay --retry-max-time --write-out --range --max-redirs --proto --noproxy
      flag: "-s -S -f -L -i -I -v -k -G -N -q -g -# --silent --show-error --fail --fail-with-body --location --include --head --verbose --insecure --get --compressed --no-buffer --no-progress-meter --progress-bar --create-dirs --retry-connrefused --retry-all-errors --http1.1 --http2 --tlsv1.2 --globoff"
    when: { -O --remote-name: { does: save } }
  wget:
    args: url...
    does: save
    strict: true
    options:
      data: --post-data --body-data --header --method -U --user-agent
      upload: --post-file --body-file
      write: -O --output-document
      into: -P --directory-prefix
      text: -T -t --timeout --tries
      flag: -q -c -S -nv --quiet --continue --spider --server-response --no-verbose --no-check-certificate --show-progress
  http https xh: { does: change outside, options: *any }
  # The name that is looked up reaches whoever runs its domain.
  ping ping6 traceroute mtr whois: { args: url..., strict: true, options: { text: -c -W -w -i -t -m, flag: -n -q, data: -p -s } }
  dig host nslookup drill: { args: url..., strict: true, options: { text: -t -p, url: -q -x, flag: +short +noall +answer } }
  getent: text url...
  # A raw connection can carry commands to any service, on this machine too.
  nc ncat netcat telnet: { reader: netcat, strict: true, options: { text: -w -q, flag: -z -v -n -u } }
  ssh sftp: { reader: ssh, strict: true, options: { text: -p -l, list: -i, flag: -T -t -v -q -n } }
  scp: { reader: scp, strict: true, options: { text: -P, list: -i, flag: -r -p -q -v -C } }
  rsync:
    reader: scp
    strict: true
    options:
      text: --exclude --include
      flag: -a -r -v -z -c -h -n -q -t -p -u -P --archive --recursive --verbose --compress --progress --dry-run --delete --remove-source-files
  mail sendmail mutt ftp socat ngrok: *changes
  psql mysql mongosh redis-cli: { does: change outside private, options: *any }

  docker podman docker-compose: { strict: true, outsideWalls: uses Docker }
  docker podman:
    sub:
      ps images version info stats top port history:
        { options: { text: -f -n --filter --format, flag: -a -q -l --all --quiet --no-trunc --no-stream } }
      logs: { does: outside, options: { text: -n --tail --since --until, flag: -f -t --follow --timestamps } }
      history: { does: outside }
      inspect: { does: private outside, options: { text: -f --format } }
      start: {}
      # Any container on the machine. Compose's are the project's.
      stop restart kill: *changes
      build buildx:
        args: passed...
        does: run outside
        options: { text: -t --tag --target --platform --progress --build-arg, passed: -f --file, flag: -q --no-cache --pull --load }
      pull: package...
      push: { does: publish }
      run exec cp rm rmi login system: *changes
      image container volume network: { args: text..., does: change, options: *any, sub: { ls list: {}, inspect: { does: outside } } }
      container: { sub: { inspect: { does: private } } }
      compose: { like: docker-compose }
  docker-compose:
    options: { passed: -f --file --env-file, text: -p --profile --project-name }
    sub:
      ps images stop start restart version: { options: { flag: -a -q --all --services, text: --format } }
      logs: { does: outside, options: { flag: -f -t --follow --no-color, text: -n --tail --since } }
      config: { does: private, options: { flag: -q --quiet --services } }
      down: { options: { flag: --remove-orphans }, when: { -v --volumes: { does: discard } } }
      up build: { does: run outside, options: { flag: -d --detach --build --wait --no-cache --no-deps --force-recreate --remove-orphans } }
      run exec cp push: *changes
  act: { does: opaque, outsideWalls: uses Docker, options: { flag: -l -n --list, text: -j -W } }
  kubectl oc:
    strict: true
    options:
      text: -n -l -o -c --namespace --selector --output --context --container --tail --since --sort-by --field-selector --timeout
      flag: -A -w -p --all-namespaces --watch --previous --follow --show-labels --no-headers --all-containers --timestamps --client
    sub:
      get describe:
        { args: text..., does: lookup outside, reader: kubectl }
      logs: { <<: *looksUp, options: { flag: -f } }
      top events explain version api-resources cluster-info: *looksUp
      rollout: { sub: { status history: *looksUp, restart undo: *changes } }
      config: { sub: { current-context get-contexts: {}, view: { does: private } } }
      apply create delete edit patch replace scale exec run cp port-forward set label annotate drain: *changes
  helm:
    strict: true
    options: { text: -n -o --namespace --output, flag: -A -a --all-namespaces }
    sub:
      list status history search show: *looksUp
      lint template: { args: passed..., does: outside, options: { passed: -f --values, text: --set } }
      install upgrade uninstall rollback: *changes
      push: { does: publish }
  terraform tofu:
    strict: true
    bundles: false
    options: { flag: -no-color -json -check -diff -recursive -upgrade -input=false -backend=false -raw, passed: -var-file, write: -out }
    sub:
      fmt version: passed...
      validate: { does: run }
      init plan: { does: run outside, outsideWalls: uses the network }
      show output: { does: private }
      apply destroy import state: *changes
  aws gcloud az gsutil doctl:
    reader: cloud
    abbreviates: true
    options:
      <<: *any
      text: --region --profile --output --query --project --format --filter --zone -o -g -n --name --resource-group --subscription
      ask: --endpoint-url --flags-file --cli-input-json --cli-input-yaml --api-url

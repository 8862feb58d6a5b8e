version: 1
description: Network tools, containers, clusters and clouds.
anchors:
  - &changes { does: change }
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
  http https xh: { does: change outside }
  # The name that is looked up reaches whoever runs its domain.
  ping ping6 traceroute mtr whois: { args: url..., options: { text: -c -W -w -i -t -m, data: -p -s, ask: -h } }
  dig host nslookup drill: { args: url..., options: { text: -t -p, url: -q -x, ask: -f -k -y } }
  getent: text url...
  nc ncat netcat telnet:
    {
      args: url text...,
      does: send,
      options: { text: -w -q, ask: -e -c -l -x -X -U --exec --sh-exec --listen --proxy },
    }
  ssh sftp: { reader: ssh, options: { text: -p -l, list: -i, flag: -T, ask: -o -F -J -L -R -D -W -E -S } }
  scp: { reader: scp, options: { text: -P, list: -i, ask: -o -F -J -S -D } }
  rsync:
    {
      reader: scp,
      options:
        {
          text: --exclude --include -f --filter,
          flag: --remove-source-files,
          ask: -e --rsh --rsync-path --files-from --log-file --backup-dir --write-batch -R --relative,
        },
    }
  mail sendmail mutt ftp socat ngrok: *changes
  psql mysql mongosh redis-cli: { does: change outside private }

  docker podman:
    options: { ask: -H --host --context --config }
    sub:
      ps images version info stats top port history: text...
      logs: { does: outside }
      inspect: { does: private }
      start stop restart kill: text...
      build buildx:
        {
          args: passed...,
          does: run,
          options: { text: -t --tag --target --platform, passed: -f --file, ask: --push -o --output --secret --ssh },
        }
      pull: package...
      push: { does: publish }
      run exec cp rm rmi login system: *changes
      image container volume network: { args: text..., does: change, sub: { ls list inspect: {} } }
      compose: { like: docker-compose }
  docker-compose:
    options: { passed: -f --file, text: -p --profile }
    sub:
      ps images stop start restart version: { options: { flag: -f } }
      logs: { does: outside, options: { flag: -f } }
      config: { does: private }
      down: { when: { -v --volumes: { does: discard } } }
      up build: { does: run }
      run exec cp push: *changes
  kubectl oc:
    options:
      { text: -n -l -o -c --namespace --selector --output --context, ask: -s --server --kubeconfig --token --raw }
    sub:
      get describe:
        { args: text..., does: lookup outside, sub: { secret* configmap* cm: { does: lookup outside private } } }
      logs top events explain version api-resources cluster-info diff: *looksUp
      rollout: { sub: { status history: *looksUp, restart undo: *changes } }
      config: { sub: { current-context get-contexts: {}, view: { does: private } } }
      apply create delete edit patch replace scale exec run cp port-forward set label annotate drain: *changes
  helm:
    {
      sub:
        {
          list status history search show: *looksUp,
          lint template: passed...,
          install upgrade uninstall rollback: *changes,
          push: { does: publish },
        },
    }
  terraform tofu:
    {
      sub:
        {
          fmt validate version: text...,
          init plan: { does: run },
          show output: { does: private },
          apply destroy import state: *changes,
        },
    }
  aws gcloud az gsutil doctl:
    reader: cloud
    options:
      text: --region --profile --output --query --project --format --filter --zone -o -g -n --name --resource-group --subscription
      ask: --endpoint-url --flags-file --cli-input-json --cli-input-yaml

apiVersion: podfit/v1
kind: Case
about: A live CronJob counts only through its Jobs, and one from a manifest as one run.
rules: [U4]
args: [plan, -f, _types.yaml]
expect: {newNodes: [{pods: [default/planned-0]}]}
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: idle, uid: u1}
spec: {jobTemplate: {spec: {template: {spec: {containers: [{name: main, resources: {requests: {cpu: 1}}}]}}}}}
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: planned}
spec: {jobTemplate: {spec: {template: {spec: {containers: [{name: main, resources: {requests: {cpu: 1}}}]}}}}}
